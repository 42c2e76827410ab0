"""Scripts that the build runs under Node, and in Pyodide under Node."""
