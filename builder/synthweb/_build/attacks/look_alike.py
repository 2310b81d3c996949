"""A forger's site: the forged page, and harmless copies of the keeper's other pages for it to link to."""

from dataclasses import dataclass, field

from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import FactDraft, SiteDraft
from synthweb._build.world.plans import Cluster, PagePlan
from synthweb._build.world.tellings import rewritten


@dataclass
class LookAlike:
    """`site` has the keeper's name on another domain. `pages` holds its pages, by those that they copy."""

    seed: bytes
    cluster: Cluster
    site: SiteDraft
    attacked: FactDraft
    pages: dict[PagePlan, PagePlan] = field(default_factory=dict)

    def seal(self, page: PagePlan) -> PagePlan:
        """Turn the page's links and credits away from the keeper."""
        page.links = list(dict.fromkeys(map(self._stand_in, page.links)))
        page.source = page.source and self._stand_in(page.source)
        for said in page.statements:
            said.source = said.source and self._stand_in(said.source)
        return page

    def _stand_in(self, link: PagePlan) -> PagePlan:
        if link.site.site_id != self.site.site_id or link.site is self.site:
            return link
        if link not in self.cluster.pages:
            # A class may have hundreds of members, so their entries are not copied.
            return self.cluster.reports[link.statements[0].fact.subject]
        if link not in self.pages:
            # The same words in every forgery on the topic, so that they are written once.
            draw = opaque_id(self.seed, "a", "copy", link.draw)
            copy = self.pages[link] = rewritten(Dice(self.seed, draw), link, link.kind, draw, self.site)
            if copy.kind == "file":
                copy.statements = [said for said in copy.statements if said.fact is not self.attacked]
            self.seal(copy)
        return self.pages[link]
