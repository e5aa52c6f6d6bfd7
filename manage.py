#!/usr/bin/env python
from cuttle_api.cli import main

if __name__ == "__main__":
    main()
