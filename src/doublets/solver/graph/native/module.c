/* doublets.solver.graph._native: checks what Python hands in, releases the GIL, and runs a kernel. */
#include <Python.h>

/* Newer headers break two things on 3.11, stable ABI or not, so neither is used here: formats with a `#`, and
   Py_RETURN_NONE, which takes None to be immortal. */

#include <stdlib.h>

#include "kernels.h"

/* In a smaller graph a ladder takes less time than handing the GIL over. */
#define RELEASE_FROM_LINKS 200000

typedef struct {
    PyObject_HEAD
    PyObject *offsets, *targets; /* the immutable bytes that `graph` points into */
    Graph graph;
} GraphObject;

/* Take the GIL back for a moment, to let Ctrl-C raise its exception. */
static int check_signals(void *context) {
    PyThreadState **thread = context;
    PyEval_RestoreThread(*thread);
    const int raised = PyErr_CheckSignals();
    *thread = PyEval_SaveThread();
    return raised;
}

static PyObject *value_error(const char *message) {
    PyErr_SetString(PyExc_ValueError, message);
    return NULL;
}

/* What Python gets for any status but DONE. */
static PyObject *no_result(Status status) {
    if (status == NOTHING) return Py_NewRef(Py_None);
    if (status == ONE_WAY) return value_error("a link goes only one way");
    return status == NO_MEMORY ? PyErr_NoMemory() : NULL;
}

static PyObject *list_of(const uint32_t *items, size_t count, long long shift) {
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *item = PyLong_FromLongLong(items[i] + shift);
        if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *bytes_of(Numbers numbers) {
    return PyBytes_FromStringAndSize((const char *)numbers.items, (Py_ssize_t)numbers.count * 4);
}

static int read_word(const GraphObject *self, PyObject *number, uint32_t *word) {
    const Py_ssize_t value = PyNumber_AsSsize_t(number, PyExc_IndexError);
    if (value >= 0 && (size_t)value < self->graph.words) {
        *word = (uint32_t)value;
        return 1;
    }
    if (!PyErr_Occurred()) PyErr_SetString(PyExc_IndexError, "no word has that number");
    return 0;
}

static PyObject *module_link(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *text;
    int moves;
    long long max_links;
    if (!PyArg_ParseTuple(args, "UiL", &text, &moves, &max_links)) return NULL;
    const Py_ssize_t size = PyUnicode_GetLength(text);
    if (moves < 0 || moves > MOVE_ALL || max_links < 0 || max_links > UINT32_MAX || size > INT32_MAX ||
        (size > 0 && PyUnicode_ReadChar(text, size - 1) != '\n'))
        return value_error("bad moves, bad limit, or a last word without its newline");
    Py_UCS4 *letters = PyUnicode_AsUCS4Copy(text);
    if (!letters) return NULL;

    Numbers offsets = {0}, targets = {0};
    PyThreadState *thread = PyEval_SaveThread();
    const Watch watch = {check_signals, &thread};
    const Status status = link_words(letters, (size_t)size, moves, (size_t)max_links, watch, &offsets, &targets);
    PyEval_RestoreThread(thread);
    PyMem_Free(letters);

    PyObject *result = status == DONE ? Py_BuildValue("NN", bytes_of(offsets), bytes_of(targets)) : no_result(status);
    free(offsets.items);
    free(targets.items);
    return result;
}

static Text text_of(PyObject *bytes) {
    return (Text){(const uint8_t *)PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes)};
}

static PyObject *module_characters(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *data;
    if (!PyArg_ParseTuple(args, "S", &data)) return NULL;
    Numbers found = {0};
    const Status status = find_characters(text_of(data), &found);
    const uint16_t one = 1;
    int byte_order = *(const char *)&one ? -1 : 1; /* named, or a first U+FEFF would be taken for a mark */
    PyObject *result = status == DONE ? PyUnicode_DecodeUTF32((char *)found.items, (Py_ssize_t)found.count * 4, NULL, &byte_order)
                                      : no_result(status);
    free(found.items);
    return result;
}

static PyObject *sift_result(Groups sorted) {
    const uint32_t *ends = sorted.ends.items;
    PyObject *blocks = PyDict_New();
    for (size_t group = 1; blocks && group < sorted.ends.count; group++) {
        const uint32_t start = ends[group - 1], end = ends[group];
        if (start == end) continue;
        PyObject *length = PyLong_FromSize_t(group);
        PyObject *block = length ? PyBytes_FromStringAndSize(sorted.bytes + start, end - start - 1) : NULL;
        if (!block || PyDict_SetItem(blocks, length, block) < 0) Py_CLEAR(blocks);
        Py_XDECREF(length);
        Py_XDECREF(block);
    }
    if (!blocks) return NULL;
    return Py_BuildValue("NnN", blocks, (Py_ssize_t)sorted.words, PyBytes_FromStringAndSize(sorted.bytes, ends[0]));
}

static PyObject *module_sift(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *data, *letters;
    if (!PyArg_ParseTuple(args, "SU", &data, &letters)) return NULL;
    if (PyBytes_Size(data) >= INT32_MAX) return PyErr_NoMemory();
    PyObject *encoded = PyUnicode_AsUTF8String(letters);
    if (!encoded) return NULL;
    Groups sorted = {0};
    const Status status = group_lines(text_of(data), text_of(encoded), &sorted);
    Py_DECREF(encoded);
    PyObject *result = status == DONE ? sift_result(sorted) : no_result(status);
    free(sorted.bytes);
    free(sorted.ends.items);
    return result;
}

static PyObject *graph_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {"offsets", "targets", NULL};
    PyObject *offsets, *targets;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "SS", names, &offsets, &targets)) return NULL;
    const size_t offset_bytes = (size_t)PyBytes_Size(offsets), target_bytes = (size_t)PyBytes_Size(targets);
    if (offset_bytes == 0 || offset_bytes % 4 || target_bytes % 4 || offset_bytes / 4 > INT32_MAX)
        return value_error("offsets and targets are arrays of 32-bit numbers");
    const Graph graph = {(uint32_t)(offset_bytes / 4 - 1), (const uint32_t *)PyBytes_AsString(offsets),
                         (const uint32_t *)PyBytes_AsString(targets)};
    int sound = graph.offsets[0] == 0 && graph.offsets[graph.words] == target_bytes / 4;
    for (uint32_t word = 0; word < graph.words; word++) sound &= graph.offsets[word] <= graph.offsets[word + 1];
    for (size_t i = 0; i < target_bytes / 4; i++) sound &= graph.targets[i] < graph.words;
    if (!sound) return value_error("offsets and targets do not describe a graph");

    GraphObject *self = (GraphObject *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->offsets = Py_NewRef(offsets);
    self->targets = Py_NewRef(targets);
    self->graph = graph;
    return (PyObject *)self;
}

static void graph_dealloc(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    Py_DECREF(((GraphObject *)object)->offsets);
    Py_DECREF(((GraphObject *)object)->targets);
    PyObject_Free(object);
    Py_DECREF((PyObject *)type);
}

static PyObject *graph_ladder(PyObject *object, PyObject *args) {
    const GraphObject *self = (GraphObject *)object;
    PyObject *first, *last;
    uint32_t start, end;
    if (!PyArg_UnpackTuple(args, "ladder", 2, 2, &first, &last)) return NULL;
    if (!read_word(self, first, &start) || !read_word(self, last, &end)) return NULL;
    Numbers path = {0};
    PyThreadState *thread = self->graph.offsets[self->graph.words] >= RELEASE_FROM_LINKS ? PyEval_SaveThread() : NULL;
    const Status status = find_ladder(&self->graph, start, end, &path);
    if (thread) PyEval_RestoreThread(thread);
    PyObject *result = status == DONE ? list_of(path.items, path.count, 0) : no_result(status);
    free(path.items);
    return result;
}

static PyObject *graph_distances(PyObject *object, PyObject *number) {
    const GraphObject *self = (GraphObject *)object;
    uint32_t source;
    if (!read_word(self, number, &source)) return NULL;
    Numbers steps = {0};
    PyThreadState *thread = PyEval_SaveThread();
    const Status status = find_distances(&self->graph, source, &steps);
    PyEval_RestoreThread(thread);
    PyObject *result = status == DONE ? list_of(steps.items, steps.count, -1) : no_result(status);
    free(steps.items);
    return result;
}

static PyObject *sweep_result(const uint32_t *farthest, size_t count, const uint64_t *pairs) {
    PyObject *histogram = PyList_New(0);
    for (size_t level = 0; histogram && pairs[level]; level++) {
        PyObject *item = PyLong_FromUnsignedLongLong(pairs[level]);
        if (!item || PyList_Append(histogram, item) < 0) Py_CLEAR(histogram);
        Py_XDECREF(item);
    }
    return histogram ? Py_BuildValue("NN", list_of(farthest, count, 0), histogram) : NULL;
}

static PyObject *run_sweep(const GraphObject *self, PyObject *numbers, const uint8_t *rungs) {
    uint32_t sources[SWEEP_SOURCES], farthest[SWEEP_SOURCES];
    const Py_ssize_t count = PySequence_Size(numbers);
    if (count < 0) return NULL;
    if (count > SWEEP_SOURCES) return value_error("too many sources for one sweep");
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *number = PySequence_GetItem(numbers, i);
        const int known = number && read_word(self, number, &sources[i]);
        Py_XDECREF(number);
        if (!known) return NULL;
    }
    uint64_t *pairs = calloc((size_t)self->graph.words + 1, sizeof(uint64_t));
    if (!pairs) return PyErr_NoMemory();
    PyThreadState *thread = PyEval_SaveThread();
    const Watch watch = {check_signals, &thread};
    const Status status = sweep(&self->graph, sources, (size_t)count, rungs, watch, farthest, pairs);
    PyEval_RestoreThread(thread);
    PyObject *result = status != DONE ? no_result(status)
                       : rungs        ? list_of(farthest, (size_t)count, 0)
                                      : sweep_result(farthest, (size_t)count, pairs);
    free(pairs);
    return result;
}

static PyObject *graph_sweep(PyObject *object, PyObject *numbers) {
    return run_sweep((GraphObject *)object, numbers, NULL);
}

static PyObject *graph_reach(PyObject *object, PyObject *args) {
    const GraphObject *self = (GraphObject *)object;
    PyObject *numbers, *rungs;
    if (!PyArg_ParseTuple(args, "OS", &numbers, &rungs)) return NULL;
    if ((size_t)PyBytes_Size(rungs) != self->graph.words) return value_error("rungs has one byte for each word");
    return run_sweep(self, numbers, (const uint8_t *)PyBytes_AsString(rungs));
}

static PyObject *graph_structure(PyObject *object, PyObject *Py_UNUSED(args)) {
    Numbers parts[4] = {{0}};
    PyThreadState *thread = PyEval_SaveThread();
    const Status status = find_structure(&((GraphObject *)object)->graph, parts, parts + 1, parts + 2, parts + 3);
    PyEval_RestoreThread(thread);
    PyObject *result = status == DONE ? PyTuple_New(4) : no_result(status);
    for (int i = 0; i < 4; i++) {
        PyObject *part = result ? PyBytes_FromStringAndSize((char *)parts[i].items, (Py_ssize_t)parts[i].count * 4) : NULL;
        if (!part || PyTuple_SetItem(result, i, part) < 0) Py_CLEAR(result);
        free(parts[i].items);
    }
    return result;
}

static PyMethodDef graph_methods[] = {
    {"ladder", graph_ladder, METH_VARARGS, "The shortest path with the lowest numbers, or None."},
    {"distances", graph_distances, METH_O, "The steps from a source to every word; -1 for none."},
    {"sweep", graph_sweep, METH_O, "Each source's greatest distance, and the pairs at each distance."},
    {"reach", graph_reach, METH_VARARGS, "Each source's longest shortest path through rungs alone."},
    {"structure", graph_structure, METH_NOARGS, "The islands' sizes and members, the cut words and the bridges."},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot graph_slots[] = {
    {Py_tp_new, (void *)graph_new},
    {Py_tp_dealloc, (void *)graph_dealloc},
    {Py_tp_methods, graph_methods},
    {0, NULL},
};

static PyType_Spec graph_spec = {"doublets.solver.graph._native.Graph", sizeof(GraphObject), 0,
                                 Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, graph_slots};

static int module_exec(PyObject *module) {
    PyObject *type = PyType_FromSpec(&graph_spec);
    const int failed = !type || PyModule_AddObjectRef(module, "Graph", type) < 0 ||
                       PyModule_AddStringConstant(module, "ENGINE", "C") < 0 ||
                       PyModule_AddIntMacro(module, SWEEP_SOURCES) < 0;
    Py_XDECREF(type);
    return failed ? -1 : 0;
}

static PyMethodDef module_methods[] = {
    {"link", module_link, METH_VARARGS, "Offsets and targets for words a line each, or None past the limit."},
    {"characters", module_characters, METH_VARARGS, "The distinct characters of UTF-8, in order."},
    {"sift", module_sift, METH_VARARGS, "The lines made of some letters by length, their number, and the other lines."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef_Slot module_slots[] = {{Py_mod_exec, (void *)module_exec}, {0, NULL}};

static PyModuleDef module_definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "doublets.solver.graph._native",
    .m_doc = "The C twins of doublets.solver.graph.python_kernels.",
    .m_methods = module_methods,
    .m_slots = module_slots,
};

PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&module_definition); }
