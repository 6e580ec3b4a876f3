import gc

# Thousands of collected tests make each full collection slow, and games leave few cycles.
gc.set_threshold(50_000)
