"""The build, the server and the command line. None of it is shipped to the browser."""
