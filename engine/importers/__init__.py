"""Reading what people bring. A kind of file is a module, or a package whose `files` is the way in."""
