"""Turn the card files of outside sources into databases in the user's data folder."""
