import no_such_package
print(92)
