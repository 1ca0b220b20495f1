foreach name : ['artillery', 'ladder', 'weapons']
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: field_dep),
    suite: 'artillery',
    timeout: 600,
  )
endforeach
