"""A module for each screen: it reads a request, calls app/, and fills a template from html/."""
