"""The answers, once their jobs are done."""

from league.access.viewer import Forbidden
from league.pages.batches import BatchPage
from league.pages.whatif.base import WhatIfPage
from league.whatif.comparing.batch import CompareRules, RulesCompared
from league.whatif.forks.batch import WhatIf
from league.whatif.forks.comparison import TwoHistories
from rules.core.errors import NotFound


class Answer(WhatIfPage, BatchPage):
    def admit(self) -> None:
        super().admit()
        try:
            _ = self.job
        except NotFound as error:
            problem = "Only whoever asked can read an answer, and it is kept for 30 days."
            raise Forbidden("forbidden", problem) from error


class Histories(Answer):
    template = "whatif/histories.html"
    batch_type, result_type = WhatIf, TwoHistories


class Findings(Answer):
    template = "whatif/findings.html"
    batch_type, result_type = CompareRules, RulesCompared
