/* Goes before a learner's C or C++. It includes nothing, and every name in it has one prefix. */
#ifdef __cplusplus
extern "C" {
#endif
int dropwalk_next(void);
int *dropwalk_row(int length);
int **dropwalk_matrix(int rows, int width);
void dropwalk_number(double value, int is_float);
void dropwalk_item(long long value);
void dropwalk_end_list(void);
void dropwalk_array(const int *values);
void dropwalk_call(void);
#ifdef __cplusplus
}

template <class Row> Row dropwalk_vector(int length) {
    Row row(length);
    for (auto &value : row) value = dropwalk_next();
    return row;
}

template <class Matrix> Matrix dropwalk_vectors(int rows) {
    Matrix matrix(rows);
    int width = dropwalk_next();
    for (auto &row : matrix) row = dropwalk_vector<typename Matrix::value_type>(width);
    return matrix;
}

template <class List> auto dropwalk_give(const List &list) -> decltype(list.begin(), void()) {
    for (const auto &value : list) dropwalk_item(value);
    dropwalk_end_list();
}

template <class Number> auto dropwalk_give(const Number &number) -> decltype(number / 2, void()) {
    dropwalk_number(static_cast<double>(number), static_cast<Number>(0.5) != 0);
}
#endif

#define main dropwalk_learner_main
