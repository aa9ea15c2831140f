"""Exact values of moves, and the charts and count indices that follow from them. Internal."""

import numpy  # noqa: F401  (loads the BLAS library that the next line limits)
from threadpoolctl import threadpool_limits

# The matrices are small: more BLAS threads double the CPU used and gain nothing.
threadpool_limits(1, user_api="blas")
