from django.urls import include, path

from league.pages.whatif import asking, house_rules, results

_what_if = [
    path("", asking.Hub.as_view(), name="what_if"),
    path("<int:job>/", results.Histories.as_view(), name="what_if_result"),
    path("house-rules/", house_rules.HouseRules.as_view(), name="house_rules"),
    path("house-rules/<int:job>/", results.Findings.as_view(), name="house_rules_result"),
    path("house-rules/<int:job>/adopt/", house_rules.Adopt.as_view(), name="house_rules_adopt"),
    path("<slug:change>/", asking.Suppose.as_view(), name="suppose"),
]
urlpatterns = [path("leagues/<slug:league>/what-if/", include(_what_if))]
