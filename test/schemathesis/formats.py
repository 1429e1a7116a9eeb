"""Good values for the text formats that are Eddy's own, which JSON Schema cannot describe."""

import schemathesis
from hypothesis import strategies as st

FILTERS = ["", "price < 50", 'category == "tea" or not ("sale" in tags)', 'country in ["NO", "SE"]']

schemathesis.openapi.format("filter", st.sampled_from(FILTERS))
schemathesis.openapi.format("timestamp", st.sampled_from(["2027-01-02T08:00:00Z", "2011-12-09", "1700000000"]))
schemathesis.openapi.format("instant", st.sampled_from(["2027-01-02T08:00:00.000Z", "1999-12-31T23:59:59.999Z"]))
# Only a page can give any other.
schemathesis.openapi.format("cursor", st.just(""))
