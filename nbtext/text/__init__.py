"""How a text becomes its features: spelling, cutting, signs and a user's words."""
