"""The deck builder: a legal deck from the cards that a player owns, for any format with a blueprint."""
