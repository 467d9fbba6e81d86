"""The pages of rules, spells, monsters, tables and the setting."""
