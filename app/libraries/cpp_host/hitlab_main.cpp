// Linked only with a program that has no main of its own.

int ccc_win_main();

int main()
{
    ccc_win_main();
}
