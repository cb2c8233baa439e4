"""Every way in: the command line, REST, the web pages, and the storage behind them."""
