"""The ground plans of lairs: where the walls, doors, furniture and key numbers go."""
