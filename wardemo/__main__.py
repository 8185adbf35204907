from wardemo.cli import main

main(prog_name="wardemo")
