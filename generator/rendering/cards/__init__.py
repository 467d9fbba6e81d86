"""Which cards a deck holds and what each says, for any format to show."""
