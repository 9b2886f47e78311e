/* Goes before a learner's C or C++. It includes no standard header, so they see only their own. */
#include "host.h"

static const struct dropwalk_host *dropwalk_lent;
/* Defined after the learner's code. */
void dropwalk_call(void);

#ifdef __cplusplus
extern "C"
#endif
#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
void dropwalk_enter(const struct dropwalk_host *host) {
    dropwalk_lent = host;
    dropwalk_call();
}

#ifdef __cplusplus
template <class Row> Row dropwalk_vector(int length) {
    Row row(length);
    for (auto &value : row) value = dropwalk_lent->dropwalk_next();
    return row;
}

template <class Matrix> Matrix dropwalk_vectors(int rows) {
    Matrix matrix(rows);
    int width = dropwalk_lent->dropwalk_next();
    for (auto &row : matrix) row = dropwalk_vector<typename Matrix::value_type>(width);
    return matrix;
}

template <class List> auto dropwalk_give(const List &list) -> decltype(list.begin(), void()) {
    for (const auto &value : list) dropwalk_lent->dropwalk_item(value);
    dropwalk_lent->dropwalk_end_list();
}

template <class Number> auto dropwalk_give(const Number &number) -> decltype(number / 2, void()) {
    dropwalk_lent->dropwalk_number(static_cast<double>(number), static_cast<Number>(0.5) != 0);
}
#endif

#ifdef DROPWALK_UNTYPED_MAIN
#define main int dropwalk_learner_main
#else
#define main dropwalk_learner_main
#endif
