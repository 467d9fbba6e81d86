title: How an elf came to Plumton
entries:
  - Sent to count the humans, you cannot report until the number holds still.
  - The elders wanted someone to watch Plumton, and you were late to the meeting.
  - Goblins burnt your grove, and the first to come with buckets were human.
  - One winter of watching humans eat the wrong mushrooms was all you could bear.
  - The plums at the landing were yours. Until they are paid for, you are staying.
  - A truce needed a hostage. It lasted a month, and nobody has come to fetch you.
  - At the council you said that the humans might be useful, and were told to prove it.
  - Humans caught you in a deer pit. The apology is still going on, and it is rude to leave.
  - On the night you came to burn Plumton, someone asked you in to supper.
  - After a lifetime of the same nine songs, you heard a sea shanty.
  - The goblin war needs more spears, and you came to see if humans can be pointed west.
  - Someone had to tell the humans which trees not to fell. It is proving a long list.
