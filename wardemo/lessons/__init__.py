"""One module a lesson: settings in; a trace, its captions and its staging out."""
