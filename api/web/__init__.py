"""The web pages. Their scripts and styles are in static/, and their words in messages/."""
