"""Who answers: a model, a scripted reader or a function of the user's."""
