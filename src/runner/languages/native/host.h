/* What the harness lends to a learner's library. Every name has one prefix, to be safe from their macros. */
struct dropwalk_host {
    int (*dropwalk_next)(void);
    int *(*dropwalk_row)(int length);
    int **(*dropwalk_matrix)(int rows, int width);
    void (*dropwalk_number)(double value, int is_float);
    void (*dropwalk_item)(long long value);
    void (*dropwalk_end_list)(void);
    void (*dropwalk_array)(const int *values);
};
