import sys

from gridjudge.authoring.commands import main

sys.exit(main())
