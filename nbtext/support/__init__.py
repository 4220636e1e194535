"""What any part may need: checks of input, wording, tables and safe writes."""
