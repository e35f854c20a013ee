# C tests of the store.
