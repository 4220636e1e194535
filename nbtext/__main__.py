from nbtext.cli import main

raise SystemExit(main())
