"""Someone's Java, compiled and run on their own JDK."""

from wardemo.targets.java.target import open_java

__all__ = ["open_java"]
