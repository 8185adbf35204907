"""Works out what a class is: its links, how to fill it, and what each method means."""
