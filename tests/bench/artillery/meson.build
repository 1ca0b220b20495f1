foreach name : ['artillery', 'ladder']
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: field_dep),
    suite: 'artillery',
    timeout: 600,
  )
endforeach
