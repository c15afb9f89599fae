"""Questions that wait for people, and real dice."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import LARGEST_NUMBER, Fields, Flag, LeagueView, Page, whole_list
from league.api.schema import route
from league.commands import answering
from league.commands.answering import Answered
from league.queries.questions import QuestionView, questions

MOST_ROLLS = 5000


class QuestionsQuery(Fields):
    mine = Flag("Only those that are yours to answer or to roll.")
    game = serializers.CharField(required=False)


class MoveFields(Fields):
    question = serializers.CharField(help_text="Its `id`, as the list of questions gives it.")


class AnswerFields(MoveFields):
    answer = serializers.CharField(
        required=False, help_text="One of its options. Leave it out to take the default."
    )


class RollsFields(MoveFields):
    rolls = serializers.ListField(
        child=serializers.CharField(max_length=100),
        min_length=1,
        max_length=MOST_ROLLS,
        help_text='In order: a number, faces like "2/7", `auto`, `auto-run` or `auto-rest`.',
    )


class TakeBackFields(MoveFields):
    roll = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=LARGEST_NUMBER,
        help_text="The mistyped roll's `seq`. By default, the last that was typed.",
    )


class DiceSourceFields(Fields):
    dice = serializers.ChoiceField(["seed", "typed"])


class Questions(LeagueView):
    @route("list_questions", query=QuestionsQuery, returns=Page[QuestionView])
    def get(self, request: Request, league: str) -> Response:
        """The answers and rolls that the league waits for, in games and outside them."""
        return whole_list(questions(self.viewer, **self.query(QuestionsQuery)))


class Answers(LeagueView):
    @route("answer_question", body=AnswerFields, returns=Answered)
    def post(self, request: Request, league: str) -> Response:
        """Answer an open question, or confirm the result of a game with real dice."""
        self.viewer.check_has_role()
        return Response(answering.answer_question(self.viewer, **self.body(AnswerFields)))


class Rolls(LeagueView):
    @route("type_rolls", body=RollsFields, returns=Answered)
    def post(self, request: Request, league: str) -> Response:
        """Type in the roll that a game waits for, and any that follow it."""
        self.viewer.check_has_role()
        return Response(answering.type_rolls(self.viewer, **self.body(RollsFields)))


class TakeBack(LeagueView):
    @route("take_back_roll", body=TakeBackFields, returns=Answered)
    def post(self, request: Request, league: str) -> Response:
        """Take back a mistyped roll, and all that followed it."""
        self.viewer.check_has_role()
        return Response(answering.take_back(self.viewer, **self.body(TakeBackFields)))


class DiceSource(LeagueView):
    @route("choose_dice", body=DiceSourceFields, returns=None, status=204)
    def put(self, request: Request, league: str, game: str) -> Response:
        """Have one game played with real dice, or with the server's. It must not have begun."""
        self.viewer.as_commissioner()
        answering.choose_dice(self.viewer, game, **self.body(DiceSourceFields))
        return Response(status=204)
