import gc
import os

# This outranks the developer's locale, for the command line here and in each child process.
os.environ["LANGUAGE"] = "en"

# Thousands of collected tests make each full collection slow, and games leave few cycles.
gc.set_threshold(50_000)
