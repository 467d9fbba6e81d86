title: Tattoos
entries:
  - swallow
  - street map
  - herring
  - lighthouse
  - compass
  - mermaid
