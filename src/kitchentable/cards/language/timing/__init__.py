"""When things happen: the events, the triggers that wait for them, and the words for both."""
