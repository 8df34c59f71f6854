"""The whole job on a data set that it draws itself."""
