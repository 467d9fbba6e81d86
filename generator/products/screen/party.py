"""The panel that `--roster` adds to the GM's side."""

from markupsafe import Markup

from generator.core.located import Fields
from generator.game.characters.profile import Profile
from generator.game.party.public import PublicParty
from generator.products.screen.content import Panel, PanelBlock
from generator.products.screen.sections import Item, Section
from generator.render.blocks import Block
from generator.render.renderer import Renderer


def party_section(renderer: Renderer, company: PublicParty) -> Section:
    def item(kind: str, title: str, profile: Profile | None) -> Item:
        text = renderer.render("screen/party.md.j2", company=company, p=profile).strip()
        at = (profile or company.everyone[0]).character.at()
        entry = PanelBlock.model_validate(Fields({"block": kind}, at))
        return Item(entry, Block(kind, title, markdown=Markup(text)))

    items = (
        item("party", "Roll call", None),
        *(item("character", each.character.name, each) for each in company.living),
    )
    return Section("gm", Panel(title=company.title, emblem="deck-party"), items)
