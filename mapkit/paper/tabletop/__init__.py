"""Files for Tabletop Simulator. docs/tabletop-simulator.md names the sources of the format."""
