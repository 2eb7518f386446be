from lovegraph.cli.app import main

main()
