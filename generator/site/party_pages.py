"""A page for each party that the GM publishes: the living, the fallen and the chronicle."""

from typing import get_args

from markupsafe import escape

from generator.core.notation import join_words, make_portable
from generator.game.game import Game
from generator.game.party.files import find_party_file
from generator.game.party.public import PrivateField, PublicParty, load_public_party
from generator.site.addresses import url
from generator.site.publisher import Publisher, WebPage


def publish_parties(publisher: Publisher, game: Game) -> None:
    project, options = publisher.project, publisher.options
    shows = get_args(PrivateField) if options.for_gm else options.party_shows
    companies: dict[str, PublicParty] = {}  # By address.
    for index, name in enumerate(options.party):
        with publisher.problems.gathering():
            path = find_party_file(name, project, options.at("party", index))
            company = load_public_party(path, game, project, shows)
            companies[make_portable(f"company/{company.id if companies else 'index'}.html")] = (
                company
            )
    for address, company in companies.items():
        names = join_words(each.character.name for each in company.living)
        page = WebPage(address, company.title, "company", names and f"The story of {names}.")
        publisher.add_page(page, "company", company=company, companies=companies)
        stories = " ".join(entry.story for day in company.chronicle for entry in day.entries)
        publisher.make_searchable(company.title, "Chronicle", url(address), escape(stories))
        for profile in company.everyone:
            who = profile.character
            words = escape(f"{profile.people.name} {profile.character_class.name}. {who.left}")
            publisher.make_searchable(who.name, "Character", url(address, f"who-{who.id}"), words)
