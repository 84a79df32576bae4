// The lists beside this file only have to compile and link.
int main() {}
