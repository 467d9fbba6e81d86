"""The book, put together from its chapters, for any format to show."""
