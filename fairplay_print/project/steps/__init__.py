"""What a card or tile does, as steps: their model, their notation, and the seven effects."""
