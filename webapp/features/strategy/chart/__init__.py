"""The strategy page: the chart, the house edge and the index plays."""
