import sys

from gridjudge.cli import main

sys.exit(main())
