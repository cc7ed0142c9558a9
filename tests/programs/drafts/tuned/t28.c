#include <stdio.h>
#include <string.h>
#include <stdlib.h>

char a[10][10];
int b[10][10];
int n,m,t,p,q,f;

void fun(int x,int y,int s)
{
    int k;
    if(f==1||x<0||x>n-1||y<0||y>m-1) return;
    if(a[x][y]=='x'||b[x][y]==1) return;
    if(a[x][y]=='D')
    {
        if(s==t) f=1;
        return;
    }
    k=t-s-abs(p-x)-abs(q-y);
    if(k<0||k%2==1) return;
    b[x][y]=1;
    fun(x,y+1,s+1);
    fun(x+1,y,s+1);
    fun(x,y-1,s+1);
    fun(x-1,y,s+1);
    b[x][y]=0;
}

int main()
{
    int i,j,u=0,v=0;
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&n!=0)
    {
        for(i=0;i<n;i++)
        {
            scanf("%s",a[i]);
            for(j=0;j<m;j++)
            {
                if(a[i][j]=='S'){u=i;v=j;}
                if(a[i][j]=='D'){p=i;q=j;}
            }
        }
        f=0;
        memset(b,0,sizeof(b));
        fun(u,v,0);
        if(f==1) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
