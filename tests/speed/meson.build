# C tests of what a frame costs.
