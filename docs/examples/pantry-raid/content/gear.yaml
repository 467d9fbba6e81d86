weapons:
  - {name: Hatpin, price: 6, damage: 1d6, attack_with: [paw], text: "The pearl on the end is for parrying."}
  - {name: Cocktail stick, price: 1, damage: 1d4, attack_with: [paw, tail], text: "Still tastes of olive."}
  - {name: Rubber band, price: 2, damage: 1d4, attack_with: [nose], range: 3, text: "Shoots dried peas, or a small friend."}
armour:
  - {name: Thimble, price: 5, stops: 2, text: "You cannot see much, which helps."}
  - {name: Walnut shell, price: 2, stops: 1, text: "Crouch, and you are a walnut."}
gear:
  - {name: Dental floss, price: 1, text: "Reaches from any shelf to the floor. Minty."}
  - {name: Bent staple, price: 1, text: "A grappling hook, to those with vision."}
  - {name: Birthday candle, price: 2, text: "Lights one cupboard. Comes with one wish, used."}
  - {name: Tea bag, price: 1, text: "A sack, a mattress or, once, a parachute."}
  - {name: Peppercorn, price: 3, text: "Whoever bites it sneezes for a whole turn."}
