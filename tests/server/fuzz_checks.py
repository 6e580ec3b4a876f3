"""A check that Schemathesis makes of each response."""

import schemathesis

from tests.server.refusals import check_problem


@schemathesis.check
def refusal_is_coded(context, response, case):
    if response.status_code >= 400:
        check_problem(response.json())
